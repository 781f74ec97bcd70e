import { Newspaper } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { ContentPage } from '#shared/contracts/content';
import { useFormats } from '#client/lib/i18n/format';
import { Muted, Page, PageHeading, Stack, Tile } from '#client/ui/Layout';
import { ShowMore } from '#client/ui/ShowMore';
import { Pending } from '#client/ui/Pending';
import { EmptyState } from '#client/ui/States';
import { ProductPicture } from '#client/entities/product/ProductPicture';
import { usePosts } from './api';
import styles from './Blog.module.css';

export function BlogPage({ page }: { page: ContentPage }): ReactNode {
  const { t } = useTranslation('content');
  const { dayOf } = useFormats();
  const posts = usePosts();
  return (
    <Page>
      <PageHeading title={page.title} lead={page.description} />
      <Pending read={posts} height="24rem" count={2} />
      {posts.data?.length === 0 && <EmptyState icon={Newspaper} title={t('blog.empty')} />}
      <ul className={styles.posts}>
        {posts.data?.map(({ path, title, description, image, publishedAt }) => (
          <Tile key={path}>
            <ProductPicture src={image} />
            <Stack gap={2} className={styles.text}>
              <Muted>
                <time dateTime={publishedAt}>{dayOf(publishedAt)}</time>
              </Muted>
              <h2>
                <Link to={path}>{title}</Link>
              </h2>
              <Muted>{description}</Muted>
            </Stack>
          </Tile>
        ))}
      </ul>
      <ShowMore of={posts} label={t('blog.more')} />
    </Page>
  );
}
